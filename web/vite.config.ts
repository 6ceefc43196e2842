import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { firstPageBudget } from './first-page-budget.ts';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

export default defineConfig({
  root: import.meta.dirname,
  plugins: [
    react(),
    firstPageBudget({
      limit: 300_000,
      pages: {
        'sign-in': ['app/staff-app.tsx', 'features/users/sign-in-page.tsx'],
        signing: ['features/signing/signing-page.tsx'],
        dashboard: [
          'app/staff-app.tsx',
          'app/shell/shell.tsx',
          'app/session/session-watch.tsx',
          'features/dashboard/dashboard-page.tsx',
        ],
      },
    }),
  ],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    manifest: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 700,
  },
  server: {
    proxy: Object.fromEntries(
      ['/trpc', '/files', '/pdf', '/healthz'].map((path) => [path, { target: server }]),
    ),
  },
});
