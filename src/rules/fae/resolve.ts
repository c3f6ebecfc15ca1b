import { mcsOf, tenth } from "./chance.ts";
import type { Options } from "./options.ts";

const HIGHEST_SUCCESS = 95;

export interface Result {
  success: boolean;
  /** 0 on a failure, but also on a success that Easy Math rounds down. */
  margin: number;
  botch: boolean;
  luckyStrike: boolean;
  /** Easy Math changed the Margin. */
  easyMath: boolean;
  /** The roll was at or under the MCS and failed only for being 96 or more. */
  autoFail: boolean;
}

/** The highest roll that succeeds. */
export function targetOf(mcs: number): number {
  return Math.min(mcsOf(mcs), HIGHEST_SUCCESS);
}

/** `roll` is a d100, from 1 to 100. */
export function resolveTest(mcs: number, roll: number, options: Options): Result {
  const success = roll <= targetOf(mcs);
  const luckyStrike = options.luckyStrike && roll === 1;
  const rounded = options.easyMath ? tenth(roll) * 10 : roll;
  const margin = luckyStrike ? 100 : rounded;
  return {
    success,
    margin: success ? margin : 0,
    botch: options.botch && roll === 100,
    luckyStrike,
    easyMath: success && !luckyStrike && rounded !== roll,
    autoFail: !success && roll <= mcs,
  };
}
