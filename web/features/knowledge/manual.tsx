import { Button, Flex, Stack } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { MAX_QUERY_LENGTH } from '#shared/features/knowledge.ts';
import { trpc } from '#web/app/trpc.ts';
import { SearchBox } from '#web/ui/list/search-box.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { Article } from './article.tsx';
import { byAudience, HOMES, type Library, PLANS_LINK, sectionLink, type Summary } from './library.ts';
import { Plans } from './plans.tsx';
import { SearchResults } from './search-results.tsx';
import { Cards, SectionCard } from './section-card.tsx';

interface Props {
  library: Library;
  sections: Summary[];
}

function Contents({ library, sections }: Props): ReactNode {
  return byAudience(sections).map(([heading, pages]) => (
    <Section key={heading} title={heading}>
      <Cards>
        {pages.map((page) => (
          <SectionCard key={page.id} section={page} to={sectionLink(library, page.id)}>
            {page.description}
          </SectionCard>
        ))}
      </Cards>
    </Section>
  ));
}

function OpenSection({ id, ...props }: Props & { id: string }): ReactNode {
  const query = trpc[props.library].section.useQuery({ id });
  return <Loaded query={query}>{(section) => <Article {...props} section={section} />}</Loaded>;
}

function ViewLink({
  to,
  isCurrent,
  children,
}: {
  to: string;
  isCurrent?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <Button asChild size="sm" variant={isCurrent ? 'subtle' : 'ghost'}>
      <Link to={to} aria-current={isCurrent ? 'page' : undefined}>
        {children}
      </Link>
    </Button>
  );
}

function Manual({ library }: { library: Library }): ReactNode {
  const [params, setParams] = useSearchParams();
  const contents = trpc[library].sections.useQuery();
  const id = params.get('section');
  const search = params.get('search') ?? '';
  const query = search.trim().slice(0, MAX_QUERY_LENGTH);
  const isPlan = contents.data?.some((section) => section.id === id && section.category === 'enhancements');
  const showsPlans = library === 'knowledge' && (id ? isPlan : params.get('view') === 'plans');

  function find(text: string): void {
    const next = new URLSearchParams(params);
    if (text) next.set('search', text);
    else next.delete('search');
    setParams(next, { replace: Boolean(search), preventScrollReset: true });
  }

  function body(sections: Summary[]): ReactNode {
    if (query) return <SearchResults library={library} query={query} />;
    if (id) return <OpenSection library={library} sections={sections} id={id} />;
    return showsPlans ? <Plans /> : <Contents library={library} sections={sections} />;
  }

  return (
    <Stack gap="5">
      <Flex gap="2" align="center" wrap="wrap">
        <SearchBox
          label={library === 'help' ? 'Search help' : 'Search the manual'}
          value={search}
          onChange={find}
        />
        {id || query ? (
          <ViewLink to={showsPlans ? PLANS_LINK : HOMES[library]}>
            <ArrowLeft /> {showsPlans ? 'All plans' : 'All pages'}
          </ViewLink>
        ) : (
          library === 'knowledge' && (
            <>
              <ViewLink to={HOMES.knowledge} isCurrent={!showsPlans}>
                Manual
              </ViewLink>
              <ViewLink to={PLANS_LINK} isCurrent={showsPlans}>
                Enhancement plans
              </ViewLink>
            </>
          )
        )}
      </Flex>
      <Loaded query={contents}>{body}</Loaded>
    </Stack>
  );
}

export const KnowledgeBase = (): ReactNode => <Manual library="knowledge" />;
export const Help = (): ReactNode => <Manual library="help" />;
