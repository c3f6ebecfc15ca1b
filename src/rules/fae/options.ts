/** The five optional rules. */
export interface Options {
  botch: boolean;
  easyMath: boolean;
  luckyStrike: boolean;
  quickTest: boolean;
  woundLevels: boolean;
}
