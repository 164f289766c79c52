// How much a game's page is sent at a time. The page uses these too.

export const LEADERS = 20;
export const RECENT_EVENTS = 24;
/** The log is read in parts of this many events. */
export const EVENTS_PER_PART = 2000;
