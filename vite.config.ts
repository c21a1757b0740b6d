import { fileURLToPath } from 'node:url'
import vue from '@vitejs/plugin-vue'
import { VitePWA } from 'vite-plugin-pwa'
import { defineConfig } from 'vitest/config'
import pkg from './package.json' with { type: 'json' }
import { catalogues } from './scripts/build/catalogues.ts'
import { dropChardetTables } from './scripts/build/chardet-tables.ts'
import { compileHints } from './scripts/build/compile-hints.ts'
import { dropComponentNames } from './scripts/build/component-names.ts'
import { contentSecurityPolicy } from './scripts/build/content-security-policy.ts'
import { manifest } from './scripts/build/manifest.ts'
import { scopeId } from './scripts/build/scope-ids.ts'
import { codeSplitting, fileNames } from './scripts/build/tiers.ts'

export default defineConfig({
  // With hash routes, a relative base lets any sub-folder of any static host serve the app.
  base: './',
  plugins: [
    vue({
      // Vue Test Utils is built on the Options API; the app is not.
      features: { optionsAPI: Boolean(process.env.VITEST), componentIdGenerator: scopeId },
      // A variable for each fixed part of a template would add 5 kB, and saves a tap no time that can be measured.
      template: { compilerOptions: { hoistStatic: false } },
    }),
    catalogues(),
    compileHints(),
    dropComponentNames(),
    dropChardetTables(),
    contentSecurityPolicy(),
    VitePWA({
      // src/device/update.ts registers the worker.
      injectRegister: false,
      manifest,
      // The system keeps its own copy of the icons when it installs the app.
      includeManifestIcons: false,
      strategies: 'injectManifest',
      srcDir: fileURLToPath(new URL('./service-worker', import.meta.url)),
      filename: 'sw.ts',
      // The worker has a build of its own, which takes no notice of --logLevel.
      integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
      injectManifest: {
        rollupFormat: 'iife',
        // One pattern, since Workbox warns of any that matches nothing.
        globPatterns: ['{**/*.{html,js,css,wasm,svg},extras/**}'],
      },
    }),
  ],
  define: { __APP_VERSION__: JSON.stringify(process.env.FARKLE_VERSION ?? pkg.version) },
  resolve: {
    alias: [
      { find: '@', replacement: fileURLToPath(new URL('./src', import.meta.url)) },
      // Dexie's default build is ES5, and larger.
      { find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.mjs' },
    ],
  },
  build: {
    outDir: process.env.FARKLE_DIST ?? 'dist',
    // The same browsers are named in index.html and docs/installing.md.
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'],
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Nothing in the domain runs on import, so Home takes from its entry point only what it uses.
      treeshake: { moduleSideEffects: [{ test: /\/src\/domain\//, sideEffects: false }] },
      // Turning every top-level `const` into `var`, as Vite would, adds 1.2 kB.
      output: { ...fileNames, codeSplitting, topLevelVar: false },
    },
  },
  worker: { format: 'es', rolldownOptions: { output: fileNames } },
  test: {
    testTimeout: 120_000,
    maxWorkers: '100%',
    setupFiles: ['tests/support/english.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser/**'],
          setupFiles: ['tests/support/give-way.ts'],
          // These only end a test that hangs. Beside two browsers, a test can take ten times as long as alone.
          testTimeout: 600_000,
          hookTimeout: 600_000,
          expect: { poll: { timeout: 120_000, interval: 5 } },
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          fileParallelism: false,
          hookTimeout: 120_000,
        },
      },
    ],
  },
})
