import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { Page } from '#web/ui/page.tsx';
import { type Tab, UrlTabs } from '#web/ui/url-tabs.tsx';
import type { SectionTab } from './screens/screens.ts';
import { mayOpen, type Section, tabsFor } from './sections.ts';
import { useViewer } from './viewer.ts';

const toTab = ({ id, label, Content }: SectionTab): Tab => ({ id, label, content: <Content /> });

function ClosedSection({ tabs }: { tabs: SectionTab[] }): ReactNode {
  const [params] = useSearchParams();
  const open = tabs.find(
    ({ id, parent, forEveryone }) => forEveryone && id === params.get(parent ? 'subtab' : 'tab'),
  );
  if (!open) return <Navigate replace to="/access-denied" />;
  return (
    <Page title={open.label}>
      <open.Content />
    </Page>
  );
}

export function SectionPage({ section }: { section: Section }): ReactNode {
  const viewer = useViewer();
  const own = tabsFor(viewer, section);
  if (!mayOpen(viewer, section)) return <ClosedSection tabs={own} />;

  const tabs = own.flatMap((tab) => {
    if (!tab.parent) return toTab(tab);
    const siblings = own.filter(({ parent }) => parent?.id === tab.parent?.id);
    return tab === siblings[0]
      ? { ...tab.parent, content: <UrlTabs param="subtab" tabs={siblings.map(toTab)} /> }
      : [];
  });

  // A bar with one tab would offer no choice.
  return <Page title={section.label}>{tabs.length === 1 ? tabs[0]?.content : <UrlTabs tabs={tabs} />}</Page>;
}
