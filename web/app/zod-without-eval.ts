// Zod compiles validators with eval, which the content security policy forbids. It reads this as it loads, so the
// entry needs none of Zod, and no page has to remember.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
