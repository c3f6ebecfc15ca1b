/** The usual lowest and highest values. Others are allowed, as Advantages and Disadvantages go beyond them. */
export const NORMAL_RANGES = { attribute: [1, 5], talent: [0, 5], skill: [0, 4], modifier: [-10, 5] } as const;
