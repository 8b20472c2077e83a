const { dataset } = document.documentElement;

/** What the operator calls the site. */
export const siteTitle = dataset.title ?? "";

/** Whether the site has a public leaderboard. */
export const hasBoard = dataset.noBoard === undefined;
