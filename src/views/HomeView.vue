<script setup lang="ts">
import AppIcon from '@/components/base/AppIcon.vue'
import HomeMasthead from '@/components/home/HomeMasthead.vue'
import InstallHint from '@/components/home/InstallHint.vue'
import ResumeCard from '@/components/home/ResumeCard.vue'
import { useApp } from '@/stores/app'
import { useNotices } from '@/stores/notices'
import { useUnfinishedGames } from '@/composables/unfinished-games'
import { HOME, INSTALL } from '@/text/home'

const GAMES_SHOWN = 3
const PLACES = [
  { to: '/learn', icon: 'learn', label: HOME.learn },
  { to: '/print', icon: 'print', label: HOME.print },
  { to: '/history', icon: 'history', label: HOME.history },
  { to: '/settings', icon: 'settings', label: HOME.settings },
] as const

const app = useApp()
const notices = useNotices()
// The buttons wait for the list above them, so that they never move under a finger.
const games = useUnfinishedGames(GAMES_SHOWN + 1)
</script>

<template>
  <main class="home">
    <HomeMasthead />
    <div v-if="games || notices.failure" class="stack">
      <ul v-if="games?.length" class="stack home-games" :aria-label="HOME.openGames">
        <li v-for="{ id, summary, kind } in games.slice(0, GAMES_SHOWN)" :key="id">
          <ResumeCard :id :summary :digital="kind === 'match'" />
        </li>
        <li v-if="games.length > GAMES_SHOWN">
          <RouterLink class="button quiet" to="/history">{{ HOME.moreGames }}</RouterLink>
        </li>
      </ul>
      <RouterLink class="button primary large home-mode" to="/new/table" translate="yes">
        <AppIcon name="pencil" />
        <span
          >{{ HOME.keepScore }} <small>{{ HOME.keepScoreHint }}</small></span
        >
      </RouterLink>
      <RouterLink class="button large home-mode" to="/new/match" translate="yes">
        <AppIcon name="cpu" />
        <span
          >{{ HOME.play }} <small>{{ HOME.playHint }}</small></span
        >
      </RouterLink>
      <nav class="home-places" translate="yes">
        <RouterLink v-for="{ to, icon, label } in PLACES" :key="to" class="button quiet" :to>
          <AppIcon :name="icon" /> {{ label }}
        </RouterLink>
      </nav>
      <button v-if="app.updateWaiting" class="button" @click="app.reload">{{ INSTALL.update }}</button>
      <InstallHint :state="app.installState" @install="app.install" />
    </div>
  </main>
</template>

<style scoped>
.home {
  display: grid;
  grid-template-columns: minmax(0, 26rem);
  gap: var(--space-5) var(--space-6);
  place-content: center;
  align-items: center;
  min-height: 100dvh;
  padding: max(var(--space-3), env(safe-area-inset-top)) var(--space-4)
    max(var(--space-3), env(safe-area-inset-bottom));
}

.home .stack > p {
  text-align: center;
}

.home-games {
  --gap: var(--space-2);
}

.button.home-mode {
  gap: var(--space-3);
  justify-content: start;
  min-height: 64px;
  font-size: var(--text-l);
  text-align: start;
}

.home-mode small {
  display: block;
  font-size: var(--text-s);
  font-weight: 400;
}

.home-places {
  display: flex;
  flex-wrap: wrap;
}

.home-places .button {
  flex: 1 1 min-content;
  flex-direction: column;
  gap: var(--space-1);
  justify-content: start;
  padding: var(--space-2) 0;
  font-size: var(--text-s);
}

.home-places .button:nth-child(2) {
  flex-basis: 6rem;
}

.home-places .app-icon {
  font-size: var(--text-l);
}

@media (width >= 40rem) and (orientation: landscape) {
  .home {
    grid-template-columns: repeat(2, minmax(0, 24rem));
  }
}
</style>
