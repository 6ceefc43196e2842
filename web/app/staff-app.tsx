import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, Suspense } from 'react';
import { Route, Routes, ScrollRestoration } from 'react-router';
import { ConfirmHost } from '#web/ui/confirm.tsx';
import { lazily } from '#web/ui/lazy.ts';
import { Toasts } from '#web/ui/toasts.tsx';
import { UnsavedWorkGuard } from '#web/ui/unsaved-work.tsx';
import { AccessDenied, NotFound } from './dead-ends.tsx';
import { Permitted, SignedIn } from './guards.tsx';
import { PageSpinner } from './page-spinner.tsx';
import { Redirect } from './redirect.tsx';
import { OPEN_PAGES, PAGES, REDIRECTS } from './routes.ts';
import { SECTIONS, TABS } from './sections.ts';
import { KeptSession } from './session/kept-session.tsx';
import { queryClient, trpc, trpcClient } from './trpc.ts';

const SectionPage = lazily(async () => (await import('./section-page.tsx')).SectionPage);
const TABBED_SECTIONS = SECTIONS.filter(({ path }) => TABS.some((tab) => tab.section === path));

export function StaffApp(): ReactNode {
  return (
    <trpc.Provider client={trpcClient} queryClient={queryClient}>
      <QueryClientProvider client={queryClient}>
        <Suspense fallback={<PageSpinner />}>
          <Routes>
            {OPEN_PAGES.map(({ path, Page }) => (
              <Route key={path} path={path} element={<Page />} />
            ))}
            {Object.entries(REDIRECTS).map(([path, to]) => (
              <Route key={path} path={path} element={<Redirect to={to} />} />
            ))}
            <Route element={<KeptSession />}>
              <Route element={<SignedIn />}>
                {PAGES.map(({ path, needs, Page }) => (
                  <Route
                    key={path}
                    path={path}
                    element={
                      <Permitted needs={needs}>
                        <Page />
                      </Permitted>
                    }
                  />
                ))}
                {TABBED_SECTIONS.map((section) => (
                  <Route key={section.path} path={section.path} element={<SectionPage section={section} />} />
                ))}
              </Route>
              <Route path="/access-denied" element={<AccessDenied />} />
            </Route>
            <Route path="*" element={<NotFound />} />
          </Routes>
        </Suspense>
        <Toasts />
        <ConfirmHost />
        <UnsavedWorkGuard />
        <ScrollRestoration />
      </QueryClientProvider>
    </trpc.Provider>
  );
}
