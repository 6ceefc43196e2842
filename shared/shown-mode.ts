/** With each change, a page says which mode it is showing: `test` or `real`. A script may leave it out. */
export const MODE_HEADER = 'x-lakbay-mode';
