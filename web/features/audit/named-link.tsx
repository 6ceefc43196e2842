import type { ReactNode } from 'react';
import { TextLink } from '#web/ui/text-link.tsx';

/** A record that is gone, erased or private has no page. */
export function NamedLink({ name, url }: { name: string; url: string | null }): ReactNode {
  return url ? <TextLink to={url}>{name}</TextLink> : name;
}
