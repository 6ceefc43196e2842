import { Highlight, Stack, Text } from '@chakra-ui/react';
import { keepPreviousData } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { EmptyState, Loaded } from '#web/ui/states.tsx';
import { type Library, sectionLink } from './library.ts';
import { SectionCard } from './section-card.tsx';

const MARKED = { bg: 'sun.muted', color: 'fg', borderRadius: 'xs' };

/** An excerpt can start or end anywhere, so it is shown without its Markdown. */
function plainText(markdown: string): string {
  return markdown
    .replace(/^(#+|-) |^\|[-:| ]+\|$|^\| | \|$|\*\*|`/gm, '')
    .replace(/\[([^\]]*)\]\([^)]*\)?/g, '$1')
    .replaceAll(' | ', ' · ');
}

export function SearchResults({ library, query }: { library: Library; query: string }): ReactNode {
  const found = trpc[library].search.useQuery({ query }, { placeholderData: keepPreviousData });
  const words = query.split(/\s+/);

  return (
    <Loaded query={found}>
      {(matches) =>
        matches.length === 0 ? (
          <EmptyState
            icon={SearchX}
            title="No page matches"
            message={`No page has all of “${query}”. Try fewer or other words.`}
          />
        ) : (
          <Stack gap="2" maxW="3xl">
            <Text role="status" color="fg.muted">
              {plural(matches.length, 'page')}, best first
            </Text>
            <Stack as="ul" aria-label="Results" gap="2">
              {matches.map((match) => (
                <SectionCard key={match.id} section={match} to={sectionLink(library, match.id, match.hash)}>
                  <Text color="fg">{match.description}</Text>
                  <Text lineClamp="2">
                    <Highlight query={words} ignoreCase matchAll styles={MARKED}>
                      {plainText(match.content)}
                    </Highlight>
                  </Text>
                </SectionCard>
              ))}
            </Stack>
          </Stack>
        )
      }
    </Loaded>
  );
}
