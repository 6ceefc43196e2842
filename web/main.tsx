import './app/zod-without-eval.ts';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { ErrorScreen } from './app/error-screen.tsx';
import { PageSpinner } from './app/page-spinner.tsx';
import { ThemeProvider } from './ui/theme/theme-provider.tsx';

// A page for clients goes beside the staff app here, and so loads none of it.
const router = createBrowserRouter([
  {
    ErrorBoundary: ErrorScreen,
    HydrateFallback: PageSpinner,
    children: [
      {
        path: '/quote-view/:token',
        lazy: async () => ({
          Component: (await import('./features/quote-links/quote-link-page.tsx')).QuoteLinkPage,
        }),
      },
      {
        path: '/contract-sign/:token?',
        lazy: async () => ({ Component: (await import('./features/signing/signing-page.tsx')).SigningPage }),
      },
      {
        path: '/itinerary/:token',
        lazy: async () => ({
          Component: (await import('./features/trips/itinerary-page.tsx')).ItineraryPage,
        }),
      },
      {
        path: '/unsubscribe/:token?',
        lazy: async () => ({
          Component: (await import('./features/email-templates/unsubscribe-page.tsx')).UnsubscribePage,
        }),
      },
      ...['/oauth/callback', '/oauth-callback'].map((path) => ({
        path,
        lazy: async () => ({ Component: (await import('./features/google/callback-page.tsx')).CallbackPage }),
      })),
      { path: '*', lazy: async () => ({ Component: (await import('./app/staff-app.tsx')).StaffApp }) },
    ],
  },
]);

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <ThemeProvider>
      <RouterProvider router={router} />
    </ThemeProvider>
  </StrictMode>,
);
