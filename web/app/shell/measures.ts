export const SIDEBAR_WIDTH = { expanded: '220px', collapsed: '70px' };
export const PAGE_PADDING = { px: { base: '4', md: '8' }, py: { base: '4', md: '6' } };
