/** What v14 adds to the globals of the published v13 types. */
declare function _loc(key: string, data?: Record<string, string>): string;
