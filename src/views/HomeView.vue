<script setup lang="ts">
import { computed } from 'vue'
import HomeIcon from '@/components/base/HomeIcon.vue'
import HomeMasthead from '@/components/home/HomeMasthead.vue'
import HomePastimes from '@/components/home/HomePastimes.vue'
import InstallHint from '@/components/home/InstallHint.vue'
import { useHomeGames } from '@/composables/home-games'
import { useApp } from '@/stores/app'
import { useNotices } from '@/stores/notices'
import { HOME, HOME_LINES, INSTALL } from '@/text/home'
import LanguageSelect from './home/LanguageSelect.vue'
import PlayAgain from './home/PlayAgain.vue'
import ResumeCard from './home/ResumeCard.vue'

const GAMES_SHOWN = 3
const WAYS = [
  { to: '/new/table', icon: 'pencil', label: HOME.keepScore, hint: HOME.keepScoreHint },
  { to: '/new/match', icon: 'cpu', label: HOME.play, hint: HOME.playHint },
] as const
const PLACES = [
  { to: '/learn', icon: 'learn', label: HOME.learn },
  { to: '/print', icon: 'print', label: HOME.print },
  { to: '/history', icon: 'history', label: HOME.history },
  { to: '/settings', icon: 'settings', label: HOME.settings },
] as const

const app = useApp()
const notices = useNotices()
// The buttons wait for the games above them, so that they never move under a finger.
const { games, streak } = useHomeGames(GAMES_SHOWN + 1)
const open = computed(() => games.value?.open ?? [])
const last = computed(() => games.value?.last)
const cards = computed(() => open.value.length + (last.value ? 1 : 0))
const packed = computed(() => cards.value > 2)
</script>

<template>
  <main class="home" :class="{ busy: open.length > 0, crowded: cards > 1, packed }">
    <HomeMasthead />
    <div v-if="games || notices.failure" class="stack">
      <ul v-if="open.length > 0" class="stack home-games" :aria-label="HOME.openGames">
        <li v-for="({ id, summary, kind }, at) in open.slice(0, GAMES_SHOWN)" :key="id">
          <ResumeCard :id :summary :digital="kind === 'match'" :first="at === 0" :packed />
        </li>
        <li v-if="open.length > GAMES_SHOWN" class="stack">
          <RouterLink class="button quiet" to="/history"
            >{{ HOME.moreGames }} <HomeIcon name="next"
          /></RouterLink>
        </li>
      </ul>
      <PlayAgain v-if="last" :id="last.id" :summary="last.summary" :digital="last.kind === 'match'" />
      <RouterLink
        v-for="({ to, icon, label, hint }, at) in WAYS"
        :key="to"
        class="button large home-mode"
        :class="{ primary: at === 0 && open.length === 0 }"
        :to
        translate="yes"
      >
        <HomeIcon :name="icon" />
        <span
          >{{ label }} <small>{{ hint }}</small></span
        >
      </RouterLink>
      <HomePastimes :note="HOME_LINES.dailyNote(games?.daily, streak)" />
      <nav class="home-places" translate="yes">
        <RouterLink v-for="{ to, icon, label } in PLACES" :key="to" class="button quiet" :to>
          <HomeIcon :name="icon" /> {{ label }}
        </RouterLink>
      </nav>
      <button v-if="app.updateWaiting" class="button" @click="app.reload">{{ INSTALL.update }}</button>
      <InstallHint :state="app.installState" @install="app.install" />
    </div>
    <div class="button quiet icon home-language"><HomeIcon name="globe" /><LanguageSelect /></div>
  </main>
</template>

<style scoped>
.home {
  --brass: rgb(245 176 67 / 0.55);
  --rim: clamp(6px, 2vmin, 20px);
  --lid: min(12.5vw, 8dvh, 5rem);
  --way: clamp(56px, 7.5dvh, 84px);
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 28rem);
  gap: calc(var(--lid) * 0.6) 5vw;
  place-content: center;
  align-items: center;
  min-height: 100dvh;
  padding: calc(var(--rim) + var(--space-4));
  border: solid transparent;
  border-width: env(safe-area-inset-top, 0) env(safe-area-inset-right, 0) env(safe-area-inset-bottom, 0)
    env(safe-area-inset-left, 0);
}

.home.busy {
  --lid: clamp(28px, min(12.5vw, 13dvh - 54px), 5rem);
}

/* On a short phone the title gives way, so that everything stays in sight. */
@media (width < 40rem) and (height < 50rem), (height <= 34rem) {
  .home.busy {
    --way: 48px;
  }

  .home.crowded {
    --ornament: none;
  }

  /* About has the hint on installing too. */
  .crowded > .stack > p {
    display: none;
  }

  /* The labels are large as they are, and any larger they would take two lines each. */
  [data-large-text='true'] .home {
    --text-l: 20px;
    padding: var(--space-4);
  }
}

@media (width < 35rem) and (height < 58rem) {
  .home.packed {
    --lid: 28px;
    --ornament: none;
    --way: 48px;
  }
}

@media (width >= 35rem) and (height < 76rem) and (orientation: portrait) {
  .home.packed {
    --lid: 3.5rem;
    --ornament: none;
    --way: 64px;
  }
}

/* The brass line round the lid. */
.home::before {
  content: '';
  position: absolute;
  inset: var(--rim);
  border: 4px double var(--brass);
  border-radius: var(--radius-large);
  pointer-events: none;
}

.home > .stack {
  --gap: clamp(var(--space-2), 1.4dvh, var(--space-4));
}

.home .stack > p {
  font-size: var(--text-xs);
  text-align: center;
}

.home-games {
  --gap: var(--space-2);
}

.button.home-mode {
  gap: var(--space-3);
  justify-content: start;
  min-height: var(--way);
  font-size: var(--text-l);
  text-align: start;
}

.home-mode small {
  display: block;
  font-size: var(--text-s);
  font-weight: 400;
}

/* In the corner it takes no height from the rest. */
.home-language {
  position: absolute;
  top: calc(var(--rim) + 2px);
  left: calc(var(--rim) + 2px);
  --fg: var(--fg-accent);
  font-size: 18px;
}

/* It is all padding, so that only the globe shows. */
.home-language select {
  position: absolute;
  width: var(--target);
  height: var(--target);
  padding: 0 0 0 var(--target);
  border: 0;
  outline: none;
  color: CanvasText;
  background: none;
  cursor: pointer;
  appearance: none;
}

.home-places {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-1);
}

.home-places .button {
  flex: 1 1 min-content;
  flex-direction: column;
  gap: var(--space-1);
  justify-content: start;
  padding: var(--space-1) 0;
  font-size: var(--text-s);
  font-weight: 500;
}

.home-places .button:nth-child(2) {
  flex-grow: 8;
}

.home-places .app-icon {
  color: var(--fg-accent);
  font-size: var(--text-l);
}

@media (width >= 40rem) and (height >= 46rem) {
  .home {
    --text-xs: 0.875rem;
    --text-s: 1rem;
    --text-l: 1.5rem;
    grid-template-columns: minmax(0, 36rem);
    font-size: 1.25rem;
  }

  .home .home-places .button {
    flex: auto;
  }
}

@media (width >= 40rem) and (orientation: landscape) {
  .home,
  .home.busy {
    --lid: min(6vw, 5.5rem);
    grid-template-columns: auto minmax(0, 28rem);
  }
}

/* On a phone's side the open games take a column of their own, and all else goes under the title. */
@media (width >= 35rem) and (height <= 34rem) {
  .home.busy {
    --lid: 28px;
    grid-template: repeat(7, auto) 1fr / repeat(2, minmax(0, 24rem));
    gap: var(--space-1) var(--space-4);
    align-items: start;
  }

  .busy > .stack {
    display: contents;
  }

  .busy .home-games {
    grid-area: 1 / 2 / -1;
  }
}
</style>
