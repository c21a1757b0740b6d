import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import { createPinia } from 'pinia'
import App from './App.vue'
import { createApp } from './device/renderer'
import { inUse, startLanguage } from './locales/runtime'
import { router } from './router'
import { useNotices } from './stores/notices'
import { useSettings } from './stores/settings'

const app = createApp(App).use(createPinia())

const { report } = useNotices()
app.config.errorHandler = report
addEventListener('unhandledrejection', ({ reason }) => report(reason))
// An event with no error is the browser's own remark, or comes from an extension.
addEventListener('error', ({ error }) => error && report(error))

async function start(): Promise<void> {
  // The language, the theme and the last line-up are settings, so the first screen waits for them.
  const settings = useSettings()
  await settings.load()
  await startLanguage(settings.values.language, navigator.languages)
  document.documentElement.lang = inUse.language
  app.use(router)
  // A screen that cannot be loaded is reported by the router, which then goes to Home.
  await router.isReady().catch(() => undefined)
  app.mount(document.getElementById('app') as Element)
}

void start()
