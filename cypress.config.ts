import { readFileSync } from 'node:fs'
import { defineConfig } from 'cypress'

export default defineConfig({
  viewportWidth: 360,
  viewportHeight: 640,
  video: false,
  // The app is tested as it is shipped.
  modifyObstructiveCode: false,
  e2e: {
    async setupNodeEvents(on, config) {
      const { preview } = await import('vite')
      let cut = false
      let requests: string[] = []

      // Cypress's own offline mode misses the service worker's requests, so the server drops them.
      const server = await preview({
        configFile: false,
        appType: 'mpa',
        // From the root, the service worker would claim Cypress's own page too, and so outlive its test.
        base: '/farkle/',
        build: { outDir: process.env.FARKLE_DIST ?? 'dist' },
        // The HTTP cache could hide a broken precache.
        preview: { host: '127.0.0.1', port: 0, headers: { 'Cache-Control': 'no-store' } },
        plugins: [
          {
            name: 'network-switch',
            configurePreviewServer({ middlewares }) {
              // Ahead of the switch, so that `cy.checkAxe()` also works offline.
              middlewares.use('/test-support/axe.js', (_request, response) => {
                response.setHeader('Content-Type', 'text/javascript; charset=utf-8')
                response.end(readFileSync('node_modules/axe-core/axe.min.js'))
              })
              middlewares.use((request, _response, next) => {
                requests.push(request.url ?? '')
                if (cut) request.socket.destroy()
                else next()
              })
            },
          },
        ],
      })

      on('task', {
        'server:cut': () => (cut = true),
        'server:restore': () => (cut = false),
        'server:requests': () => requests,
        'server:reset': () => {
          cut = false
          requests = []
          return null
        },
      })

      return { ...config, baseUrl: server.resolvedUrls?.local[0] ?? null }
    },
  },
})
