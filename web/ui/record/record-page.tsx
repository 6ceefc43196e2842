import { Button, Grid, Skeleton, Stack } from '@chakra-ui/react';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ActionMenu } from '../action-menu.tsx';
import { type Action, ActionButton, type Maybe } from '../action.tsx';
import { Page, type PageProps, Section } from '../page.tsx';
import { LoadingState } from '../states.tsx';
import { type Tab, UrlTabs } from '../url-tabs.tsx';
import { type Fact, Facts } from './facts.tsx';

interface Props extends Pick<PageProps, 'title' | 'mark' | 'status' | 'subtitle'> {
  back: NonNullable<PageProps['back']>;
  /** The one next sensible thing to do. */
  primaryAction?: Maybe<Action>;
  secondaryAction?: Maybe<Action>;
  menuActions?: readonly Maybe<Action>[];
  notice?: ReactNode;
  facts: readonly Maybe<Fact>[];
  /** More sections, under the facts. */
  aside?: ReactNode;
  /** On a narrow screen, keeps long facts behind a button of this name, so that the tabs are in reach. */
  foldedAs?: string;
  tabs?: readonly Maybe<Tab>[];
  /** The record's own body, such as its lines, above the tabs. */
  children?: ReactNode;
}

const COLUMNS = { base: 'minmax(0, 1fr)', lg: '17rem minmax(0, 1fr)', xl: '20rem minmax(0, 1fr)' };

export function RecordPage(props: Props): ReactNode {
  const {
    primaryAction,
    secondaryAction,
    menuActions = [],
    notice,
    facts,
    aside,
    foldedAs,
    tabs,
    children,
    ...page
  } = props;
  const [isUnfolded, setUnfolded] = useState(false);
  const actions = (
    <>
      {secondaryAction && <ActionButton key={secondaryAction.label} action={secondaryAction} />}
      {primaryAction && <ActionButton key={primaryAction.label} action={primaryAction} variant="solid" />}
      <ActionMenu actions={menuActions} />
    </>
  );

  return (
    <Page {...page} actions={actions}>
      <Stack gap="5">
        {notice}
        <Grid templateColumns={COLUMNS} gap={{ base: '5', lg: '8' }} alignItems="start">
          {foldedAs && (
            <Button
              hideFrom="lg"
              variant="outline"
              justifyContent="space-between"
              aria-expanded={isUnfolded}
              onClick={() => setUnfolded(!isUnfolded)}
            >
              {foldedAs}
              {isUnfolded ? <ChevronUp /> : <ChevronDown />}
            </Button>
          )}
          <Stack
            hideBelow={foldedAs && !isUnfolded ? 'lg' : undefined}
            gap="4"
            px="4"
            pt="3"
            pb="4"
            borderWidth="1px"
            borderRadius="l3"
            bg="bg.subtle"
          >
            <Section title="Details">
              <Facts facts={facts} />
            </Section>
            {aside}
          </Stack>
          <Stack gap="6">
            {children}
            {tabs && <UrlTabs tabs={tabs} />}
          </Stack>
        </Grid>
      </Stack>
    </Page>
  );
}

export function RecordSkeleton(): ReactNode {
  return (
    <Stack gap="4">
      <Skeleton h="4" w="20" />
      <Skeleton h="9" w="64" mb="4" />
      <Grid templateColumns={COLUMNS} gap="8">
        <Skeleton h="72" borderRadius="l3" />
        <LoadingState />
      </Grid>
    </Stack>
  );
}
