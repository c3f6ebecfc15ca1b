import { expect, it } from "vitest";
import { NORMAL_RANGES } from "./index.ts";

it("has the tutorial's normal ranges", () => {
  expect(NORMAL_RANGES).toEqual({ attribute: [1, 5], talent: [0, 5], skill: [0, 4], modifier: [-10, 5] });
});
