import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { Page } from '#web/ui/page.tsx';
import { type Tab, UrlTabs } from '#web/ui/url-tabs.tsx';
import type { SectionTab } from './screens/screens.ts';
import { type Section, tabsFor } from './sections.ts';
import { useViewer } from './viewer.ts';

const toTab = ({ id, label, Content }: SectionTab): Tab => ({ id, label, content: <Content /> });

export function SectionPage({ section }: { section: Section }): ReactNode {
  const own = tabsFor(useViewer(), section);
  if (own.length === 0) return <Navigate replace to="/access-denied" />;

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
