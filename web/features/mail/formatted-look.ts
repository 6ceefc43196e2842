import type { SystemStyleObject } from '@chakra-ui/react';

/** How the composer's formatting looks, while it is written and in a preview. */
export const FORMATTED_LOOK: SystemStyleObject = {
  '& ul': { listStyle: 'disc', ps: '5' },
  '& ol': { listStyle: 'decimal', ps: '5' },
  '& h2, & h3': { fontWeight: 'semibold' },
  '& em': { fontStyle: 'italic' },
  '& a': { color: 'brand.fg', textDecoration: 'underline' },
  '& blockquote': { ps: '3', borderStartWidth: '2px', color: 'fg.muted' },
};
