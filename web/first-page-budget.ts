import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

interface Budget {
  /** Bytes of gzipped JavaScript. */
  limit: number;
  /** For each page, the lazy modules that it loads beyond the entry. */
  pages: Record<string, string[]>;
}

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

/** Prints what each first page weighs, and fails the build when one is over the limit. */
export function firstPageBudget({ limit, pages }: Budget): Plugin {
  return {
    name: 'first-page-budget',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        for (const [page, modules] of Object.entries(pages)) {
          const loaded = new Set(chunks.filter((chunk) => chunk.isEntry));
          for (const module of modules) {
            const holder = chunks.find((chunk) => chunk.moduleIds.some((id) => id.endsWith(`/${module}`)));
            loaded.add(holder ?? this.error(`The budget names ${module}, which is not in the build.`));
          }
          // A Set's loop also visits what is added during it.
          for (const { imports } of loaded) {
            for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
          }

          const size = [...loaded].reduce((total, chunk) => total + gzipSync(chunk.code).length, 0);
          const figure = `The ${page} page loads ${kilobytes(size)} of gzipped JavaScript in ${loaded.size} files; the limit is ${kilobytes(limit)}.`;
          if (size > limit) this.error(`${figure} Load something lazily.`);
          this.info(figure);
        }
      },
    },
  };
}
