<script setup lang="ts">
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import AppIcon from '@/components/base/AppIcon.vue'
import AppPage from '@/components/base/AppPage.vue'
import { gamePath } from '@/components/paths'
import LadderRungs from '@/components/rivals/LadderRungs.vue'
import RivalCard from '@/components/rivals/RivalCard.vue'
import { startLadderMatch, useChallenger, useLadder } from '@/composables/ladder'
import { useSideways } from '@/composables/sideways'
import { useNotices } from '@/stores/notices'
import { useSettings } from '@/stores/settings'
import { sentences, shownName } from '@/text/format'
import { HISTORY } from '@/text/history'
import { LADDER } from '@/text/rivals'

const route = useRoute()
const router = useRouter()
const notices = useNotices()
const settings = useSettings()
const { options, person } = useChallenger()
const rungs = useLadder(() => options.value && person.value)
const hasChoice = computed(() => (options.value?.length ?? 0) > 1)
const isSideways = useSideways()

const highest = computed(() => rungs.value?.findLast(({ locked }) => !locked))
const chosen = computed(
  () =>
    rungs.value?.find(({ rival }) => rival === route.query.rival) ??
    rungs.value?.findLast(({ unfinished }) => unfinished) ??
    highest.value,
)
const held = computed(() => chosen.value?.locked && highest.value && LADDER.beatFirst(highest.value.rival))

async function play(): Promise<void> {
  const rival = chosen.value?.rival
  if (held.value) notices.tell(held.value)
  else if (rival)
    await notices.attempt(async () => router.push(gamePath(await startLadderMatch(rival, person.value))))
}
</script>

<template>
  <AppPage :title="LADDER.title" :wide="isSideways">
    <template #tools>
      <p v-if="rungs" class="ladder-progress">
        {{ LADDER.progress(rungs.filter(({ wins }) => wins).length) }}
      </p>
    </template>
    <div v-if="rungs && chosen" class="stack ladder" :class="{ sideways: isSideways }">
      <RivalCard :rung="chosen" :talks="settings.values.rivalLines" />
      <LadderRungs :rungs :chosen="chosen.rival" @choose="router.replace({ query: { rival: $event } })" />
      <p class="soft ladder-note">{{ sentences([LADDER.fair, hasChoice && LADDER.shared]) }}</p>
    </div>
    <template v-if="chosen && options" #actions>
      <select
        v-if="hasChoice && !held"
        v-model="person"
        class="input ladder-player"
        :aria-label="HISTORY.player"
      >
        <option v-for="one in options" :key="one.id" :value="one.id">{{ shownName(one) }}</option>
      </select>
      <button class="button primary large grow" :aria-disabled="!!held" @click="play">
        <AppIcon v-if="held" name="lock" /> {{ held || LADDER.play(chosen) }}
      </button>
    </template>
  </AppPage>
</template>

<style scoped>
.ladder-progress {
  color: var(--fg-accent);
  font-size: var(--text-s);
  font-weight: 600;
}

/* On a phone's side the faces stand beside the card, or nothing would show that there are any. */
.ladder.sideways {
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
}

.ladder.sideways .rungs {
  --token: 17dvh;
}

.input.ladder-player {
  align-self: stretch;
  width: 38%;
  text-overflow: ellipsis;
}

.ladder-note {
  grid-column: 1 / -1;
  font-size: var(--text-xs);
  text-align: center;
  text-wrap: balance;
}

/* An upright tablet has room for larger faces and words. */
@media (width >= 46rem) and (height >= 62rem) {
  .ladder {
    --text-xs: 1rem;
    --text-s: 1.125rem;
    gap: var(--space-5);
    font-size: 1.25rem;
  }

  .ladder .rungs {
    --token: min(128px, 10dvh);
  }
}
</style>
