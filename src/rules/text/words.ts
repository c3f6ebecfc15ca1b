/** The form in which two names count as the same. */
export function fold(text: string): string {
  return text.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

/** Makes a look-up from each meaning's comma-separated spellings. Case, spacing and punctuation do not count. */
export function vocabulary<Meaning extends string>(
  spellings: Record<Meaning, string>,
): (text: string) => Meaning | undefined {
  const bare = (text: string): string => fold(text).replace(/[\s.:_*()[\]%=-]/g, "") || text.trim();
  const meanings = new Map<string, Meaning>();
  for (const meaning in spellings) {
    for (const spelling of spellings[meaning].split(",")) meanings.set(bare(spelling), meaning);
  }
  return (text) => meanings.get(bare(text));
}

export function capitalize(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
