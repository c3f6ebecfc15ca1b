/** A problem that the user can put right, so it is shown without a stack trace. */
export class Refusal extends Error {}

/**
 * The `code` of one of Node's errors, such as "ENOENT", or "" for any other.
 * @param {unknown} error
 */
export function errorCode(error) {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** @param {unknown} error */
export function errorMessage(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Runs the body of a command, and turns a refusal or a mistyped option into a message and an exit code.
 * @param {() => unknown} body
 */
export async function command(body) {
  try {
    await body();
  } catch (error) {
    const expected = error instanceof Refusal || errorCode(error).startsWith("ERR_PARSE_ARGS");
    console.error(expected ? errorMessage(error) : error);
    process.exitCode = 1;
  }
}
