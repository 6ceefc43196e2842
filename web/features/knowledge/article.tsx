import { Box, Flex, Grid, Heading, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useLocation } from 'react-router';
import { formatDay, manilaDay } from '#shared/days.ts';
import { headingAnchor, readManualLink } from '#shared/manual-links.ts';
import { displayName } from '#shared/text.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { present } from '#web/ui/action.tsx';
import { Markdown } from '#web/ui/markdown.tsx';
import { Facts } from '#web/ui/record/facts.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { type Library, sectionLink, type Summary } from './library.ts';
import { PriorityBadge } from './section-card.tsx';

type Section = RouterOutputs['knowledge']['section'];

function Links({ title, links }: { title: string; links: { label: string; to: string }[] }): ReactNode {
  if (links.length === 0) return null;
  return (
    <Box as="nav" aria-label={title}>
      <Text color="fg.muted" fontSize="xs" fontWeight="medium" mb="1.5">
        {title}
      </Text>
      <Stack as="ul" gap="1.5">
        {links.map(({ label, to }) => (
          <li key={to}>
            <TextLink to={to}>{label}</TextLink>
          </li>
        ))}
      </Stack>
    </Box>
  );
}

function About({
  section: { category, implementationStatus, lastUpdated, tags },
}: {
  section: Section;
}): ReactNode {
  return (
    <Facts
      facts={[
        { label: 'Status', value: implementationStatus === 'complete' ? 'Built and in use' : 'Planned' },
        { label: 'Category', value: displayName(category) },
        { label: 'Tags', value: tags.join(', ') },
        lastUpdated && { label: 'Updated', value: formatDay(manilaDay(lastUpdated)) },
      ]}
    />
  );
}

interface Props {
  library: Library;
  section: Section;
  sections: Summary[];
}

export function Article({ library, section, sections }: Props): ReactNode {
  const { id, title, description, content, priority, relatedFeatures } = section;
  const readsEverything = useCan()('admin_dashboard:view');
  const { hash } = useLocation();
  const heading = useRef<HTMLHeadingElement>(null);

  // The text arrives after the address changes, too late for the router to find the heading.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
    document.getElementById(hash.slice(1))?.scrollIntoView();
  }, [id, hash]);

  function resolveLink(href: string): string | null {
    const link = readManualLink(href);
    if (!link) return href;
    const page = link.page ?? id;
    if (sections.some((other) => other.id === page)) return sectionLink(library, page, link.hash);
    return readsEverything ? sectionLink('knowledge', page, link.hash) : null;
  }

  const headings = [...content.matchAll(/^## (.+)$/gm)].map(([, text = '']) => ({
    label: text.replaceAll('`', ''),
    to: sectionLink(library, id, `#${headingAnchor(text)}`),
  }));
  const related = present(relatedFeatures.map((page) => sections.find((other) => other.id === page)));
  const isPlan = section.implementationStatus === 'planned';

  return (
    <Grid
      templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 50rem) 14rem' }}
      gap={{ base: '8', lg: '12' }}
      alignItems="start"
    >
      <Box as="article" minW="0">
        <Flex align="center" columnGap="3" wrap="wrap">
          <Heading
            ref={heading}
            as="h2"
            tabIndex={-1}
            textStyle="2xl"
            letterSpacing="-0.02em"
            outline="none !important"
          >
            {title}
          </Heading>
          {isPlan && <StatusBadge tone="neutral">Not built</StatusBadge>}
          {priority && <PriorityBadge priority={priority} />}
        </Flex>
        <Text color="fg.muted" mt="1" mb="5">
          {description}
        </Text>
        <Markdown anchors resolveLink={resolveLink}>
          {content}
        </Markdown>
      </Box>
      <Stack
        gap="6"
        position={{ lg: 'sticky' }}
        top="16"
        maxH={{ lg: 'calc(100dvh - 5rem)' }}
        overflowY="auto"
        p="1"
      >
        <Box hideBelow="lg" _empty={{ display: 'none' }}>
          <Links title="On this page" links={headings} />
        </Box>
        <Links
          title={isPlan ? 'It would build on' : 'Related pages'}
          links={related.map((other) => ({ label: other.title, to: sectionLink(library, other.id) }))}
        />
        {library === 'knowledge' && <About section={section} />}
      </Stack>
    </Grid>
  );
}
