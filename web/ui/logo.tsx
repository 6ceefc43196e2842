import type { ReactNode } from 'react';

interface Props {
  size: number;
  /** The agency's own logo. Without one, Lakbay's mark is shown. */
  url?: string | null;
  /** Room for a logo that is wider than it is tall. */
  maxWidth?: number;
}

// Logos are drawn for paper, so a dark one needs white behind it in the dark theme.
const ON_PAPER = { background: 'white', borderRadius: 6, objectFit: 'contain' } as const;

export function Logo({ size, url, maxWidth = size }: Props): ReactNode {
  const style = { flexShrink: 0, height: size, minWidth: size, maxWidth, ...(url && ON_PAPER) };
  return <img src={url ?? '/logo.svg'} alt="" style={style} />;
}
