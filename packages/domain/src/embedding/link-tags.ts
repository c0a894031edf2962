/** Matches the name of every campaign tag and click id, in far fewer bytes than a list of them. */
export const linkTag = /^utm_|(cl|clk|bra|scc|fat_)id$/i;

/** The most that is passed on or kept of any tag, so that none makes an address too long to open. */
export const maxTagLength = 500;
