import { ChakraProvider, defaultSystem } from '@chakra-ui/react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { MemoryRouter } from 'react-router';
import { expect, test } from 'vitest';
import { Markdown } from '#web/ui/markdown.tsx';

function render(text: string, options = {}): string {
  const page = createElement(MemoryRouter, null, createElement(Markdown, options, text));
  return renderToStaticMarkup(createElement(ChakraProvider, { value: defaultSystem }, page));
}

const hrefs = (html: string) => [...html.matchAll(/href="([^"]*)"/g)].map(([, href]) => href);

test('HTML stays text, and an image is only its description', () => {
  const html = render(
    '<script>run()</script>\n\nSee <img src="a.png"> ![the map](https://example.com/map.png)',
  );
  expect(html).not.toMatch(/<script|<img|map\.png/);
  expect(html).toContain('&lt;script&gt;run()');
  expect(html).toContain('the map');
});

test('only pages of the app, web addresses and mail become links', () => {
  const links = ['/clients', 'https://example.com/', 'mailto:ana@example.com'];
  const words = ['javascript:run()', 'data:text/html,x', '//example.com', 'quotes.md'];
  expect(hrefs(render([...links, ...words].map((to) => `[link](${to})`).join(' ')))).toEqual(links);
});

test.each(['/.//example.com', '/a/..//example.com', '/%2e//example.com', '/\\example.com'])(
  'the path %s leads to no other site',
  (path) => {
    const [href] = hrefs(render(`[link](${path})`));
    const { origin, pathname } = new URL(href, 'https://agency.example.com');
    expect([origin, pathname.startsWith('//')]).toEqual(['https://agency.example.com', false]);
  },
);

test('a caller decides where links lead, and may give headings anchors', () => {
  const resolveLink = (href: string) => (href === 'quotes.md' ? '/help' : null);
  const html = render('## Who `may`?\n[a](quotes.md) [b](https://example.com/)', {
    resolveLink,
    anchors: true,
  });
  expect(hrefs(html)).toEqual(['/help']);
  expect(html).toContain('<h3 id="who-may">');
});
