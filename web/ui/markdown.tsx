import { Box, Link as StyledLink, type SystemStyleObject } from '@chakra-ui/react';
import { createContext, type ReactNode, use } from 'react';
import ReactMarkdown, { type Components, type ExtraProps } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { headingAnchor } from '#shared/manual-links.ts';
import { TextLink } from './text-link.tsx';

interface Options {
  /** Where a link leads. Null leaves its words as plain text. */
  resolveLink?: (href: string) => string | null;
  /** Gives headings an id, for a page that shows only one text. */
  anchors?: boolean;
}

type PartProps = ExtraProps & { children?: ReactNode };
type TreeNode = NonNullable<ExtraProps['node']>['children'][number];

const OptionsContext = createContext<Options>({});

// Browsers read `//host` and `/\host` as another site, and skip white space in between.
const IN_APP = /^\/(?![/\\])\S*$/;
const OUTSIDE = /^(https?:\/\/|mailto:)/i;

function textOf(node: TreeNode | undefined): string {
  if (node?.type === 'text') return node.value;
  return node?.type === 'element' ? node.children.map(textOf).join(node.tagName === 'tr' ? ', ' : '') : '';
}

function SafeLink({ href = '', children }: PartProps & { href?: string | undefined }): ReactNode {
  const { resolveLink } = use(OptionsContext);
  const to = resolveLink ? resolveLink(href) : href;
  if (to && IN_APP.test(to)) return <TextLink to={to}>{children}</TextLink>;
  if (!to || !OUTSIDE.test(to)) return children;
  return (
    <StyledLink href={to} target="_blank" rel="noreferrer" display="inline" textDecoration="underline">
      {children}
    </StyledLink>
  );
}

/** The text sits under its page's or dialog's own headings, so its levels start at the third. */
function heading(Tag: 'h3' | 'h4'): (props: PartProps) => ReactNode {
  return function Heading({ node, children }) {
    const { anchors } = use(OptionsContext);
    return <Tag id={anchors ? headingAnchor(textOf(node)) : undefined}>{children}</Tag>;
  };
}

/** What scrolls sideways takes the focus, so that the arrow keys reach its far side. */
function ScrollingTable({ node, children }: PartProps): ReactNode {
  const columns = textOf(node?.children.find((child) => child.type === 'element')).trim();
  return (
    <Box role="group" aria-label={`Table: ${columns}`} tabIndex={0} data-scrolls>
      <table>{children}</table>
    </Box>
  );
}

const COMPONENTS: Components = {
  a: SafeLink,
  img: ({ alt }) => alt,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  h1: heading('h3'),
  h2: heading('h3'),
  h3: heading('h4'),
  h4: heading('h4'),
  h5: heading('h4'),
  h6: heading('h4'),
  table: ScrollingTable,
  th: ({ children, style }) => (children ? <th style={style}>{children}</th> : <td />),
  pre: ({ children }) => (
    <Box as="pre" role="group" aria-label="Code" tabIndex={0} data-scrolls>
      {children}
    </Box>
  ),
};

const PLUGINS = [remarkGfm];

const PROSE: SystemStyleObject = {
  minW: '0',
  lineHeight: '1.65',
  overflowWrap: 'break-word',
  '& > * + *, & li > * + *, & blockquote > * + *': { mt: '3' },
  '& h3, & h4': { fontWeight: 'semibold', lineHeight: '1.3', letterSpacing: '-0.01em' },
  '& h3': { fontSize: 'md' },
  '& > * + h3': { mt: '7' },
  '& > * + h4': { mt: '5' },
  '& strong': { fontWeight: 'semibold' },
  '& em': { fontStyle: 'italic' },
  '& ul': { listStyleType: 'disc', ps: '5' },
  '& ol': { listStyleType: 'decimal', ps: '6' },
  '& li + li': { mt: '1' },
  '& blockquote': { ps: '3', borderStartWidth: '3px', color: 'fg.muted' },
  '& code': { fontFamily: 'mono', fontSize: '0.9em' },
  '& :not(pre) > code': { px: '1', py: '0.5', borderRadius: 'l1', bg: 'bg.muted' },
  '& [data-scrolls]': {
    overflowX: 'auto',
    borderWidth: '1px',
    borderRadius: 'l2',
    focusVisibleRing: 'outside',
  },
  '& pre': { p: '3', bg: 'bg.subtle' },
  '& table': { w: 'full' },
  '& th, & td': { px: '3', py: '2', textAlign: 'start', verticalAlign: 'top', lineHeight: '1.5' },
  '& thead': { bg: 'bg.subtle', color: 'fg.muted', fontSize: 'xs' },
  '& th': { fontWeight: 'medium' },
  '& tbody tr': { borderTopWidth: '1px', borderColor: 'border.muted' },
};

/** Safe for text from anywhere: HTML stays text, an image is only its description, and links go to pages or mail. */
export function Markdown({ children, ...options }: Options & { children: string }): ReactNode {
  return (
    <Box css={PROSE}>
      <OptionsContext value={options}>
        <ReactMarkdown remarkPlugins={PLUGINS} components={COMPONENTS}>
          {children}
        </ReactMarkdown>
      </OptionsContext>
    </Box>
  );
}
