export { expect } from 'playwright/test';
export { ADMIN } from '#tests/servers/support/api.ts';
export { expectAccessible, expectNoSidewaysScroll, PHONE } from './checks.ts';
export { test } from './fixtures.ts';
