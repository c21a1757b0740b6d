import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { router } from './router'
import { useNotices } from './stores/notices'
import { useSettings } from './stores/settings'

const app = createApp(App).use(createPinia()).use(router)

const { report } = useNotices()
app.config.errorHandler = report
addEventListener('unhandledrejection', ({ reason }) => report(reason))
// An event with no error is the browser's own remark, or comes from an extension.
addEventListener('error', ({ error }) => error && report(error))

// The theme and the last line-up are settings, so the first screen waits for them.
void Promise.allSettled([useSettings().load(), router.isReady()]).then(() => app.mount('#app'))
