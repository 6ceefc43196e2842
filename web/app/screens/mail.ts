import { createElement, type ReactNode } from 'react';
import type { Folder } from '#shared/features/mailbox.ts';
import { lazily } from '#web/ui/lazy.ts';
import { type Screens, type SectionTab, SETTINGS } from './screens.ts';

const FolderList = lazily(async () => (await import('#web/features/mailbox/folder-list.tsx')).FolderList);
const GmailNotice = lazily(async () => (await import('#web/features/gmail/gmail-notice.tsx')).GmailNotice);

function folderTab(folder: Folder, label: string): SectionTab {
  const Content = (): ReactNode => createElement(FolderList, { folder, notice: createElement(GmailNotice) });
  return { section: '/emails', id: folder, label, Content };
}

export const mailScreens: Screens = {
  tabs: [
    folderTab('inbox', 'Inbox'),
    folderTab('sent', 'Sent'),
    folderTab('drafts', 'Drafts'),
    folderTab('scheduled', 'Scheduled'),
    folderTab('failed', 'Failed'),
    {
      section: '/tools-settings',
      parent: SETTINGS,
      id: 'mail',
      label: 'Mail',
      needs: ['admin'],
      Content: lazily(async () => (await import('#web/features/mail/mail-settings.tsx')).MailSettings),
    },
  ],
  pages: [
    {
      path: '/emails/:id',
      needs: ['emails:view'],
      Page: lazily(async () => (await import('#web/features/mailbox/thread-page.tsx')).ThreadPage),
    },
  ],
};
