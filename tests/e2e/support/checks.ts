import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test, type BrowserContext, type Page } from 'playwright/test';

export const PHONE = { width: 390, height: 844 };

let pictures = 0;

/** With SCREENSHOT_DIR set, a run leaves a picture of every screen that it checks. */
async function keepPicture(page: Page) {
  const folder = process.env.SCREENSHOT_DIR;
  if (!folder) return;
  const name = `${test.info().titlePath[0]}-${String(++pictures).padStart(2, '0')}-${page.viewportSize()?.width}.png`;
  await page.screenshot({ path: join(folder, name), fullPage: true });
}

/** Fails on any WCAG 2.2 AA violation that axe finds on the page as it now stands. */
export async function expectAccessible(page: Page) {
  // Text that is still fading in has less contrast than it will have.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((each) => each.playState !== 'running' || each.effect?.getTiming().iterations === Infinity),
  );
  await keepPicture(page);
  const { violations } = await new AxeBuilder({ page })
    // The default opens another page for each check, for the sake of frames, which Lakbay has none of.
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect(found, `accessibility of ${page.url()}`).toEqual([]);
}

/** Fails when the page, or its main region, is wider than the room it has. */
export async function expectNoSidewaysScroll(page: Page) {
  const tooWide = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('html, body, main')]
        .filter((element) => element.scrollWidth > element.clientWidth)
        .map(
          (element) => `${element.localName} needs ${element.scrollWidth} px and has ${element.clientWidth}`,
        ),
    );
  // A list fits its columns a frame after the window is resized.
  await expect.poll(tooWide, { message: `width of ${page.url()}` }).toEqual([]);
}

/** A list that fills with every uncaught error and every content security policy violation in the context's pages. */
export async function watchForFaults(context: BrowserContext) {
  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(`Uncaught ${fault.error().stack || fault.error().message}`));
  await context.exposeFunction('reportPolicyViolation', (text: string) => faults.push(text));
  await context.addInitScript(`
    addEventListener('securitypolicyviolation', (event) =>
      reportPolicyViolation('Policy ' + event.effectiveDirective + ' blocked ' + event.blockedURI + ' in ' + event.sourceFile),
    );
  `);
  return faults;
}
