<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import AppPage from '@/components/base/AppPage.vue'
import { gamePath } from '@/components/paths'
import { TUTORIAL_STEPS } from '@/domain/tutorial'
import { startTutorial, useLearningSaves } from '@/composables/learning'
import { useNotices } from '@/stores/notices'
import { LEARN } from '@/text/learn'

const router = useRouter()
const notices = useNotices()
const saves = useLearningSaves()

const step = computed(() => saves.value?.tutorial?.length ?? 0)
const underWay = computed(() => step.value > 0 && step.value < TUTORIAL_STEPS)
const practising = computed(() => (saves.value?.practice?.summary.current ?? null) !== null)

const start = (): Promise<void> => notices.attempt(async () => router.push(gamePath(await startTutorial())))
</script>

<template>
  <AppPage :title="LEARN.title">
    <template v-if="saves">
      <section class="card paper stack">
        <h2>{{ LEARN.tutorial }}</h2>
        <p>{{ LEARN.tutorialBody }}</p>
        <p v-if="step > 0" class="soft">
          {{ underWay ? LEARN.progress(step + 1, TUTORIAL_STEPS) : LEARN.completed }}
        </p>
        <RouterLink v-if="underWay" class="button primary" to="/game/tutorial">{{ LEARN.resume }}</RouterLink>
        <button class="button" :class="{ primary: step === 0 }" @click="start">
          {{ step > 0 ? LEARN.again : LEARN.start }}
        </button>
      </section>
      <section class="card paper stack">
        <h2>{{ LEARN.practice }}</h2>
        <p>{{ LEARN.practiceBody }}</p>
        <RouterLink v-if="practising" class="button" to="/game/practice">{{
          LEARN.resumePractice
        }}</RouterLink>
        <RouterLink class="button" to="/new/practice">{{
          practising ? LEARN.newPractice : LEARN.startPractice
        }}</RouterLink>
      </section>
      <section class="card paper stack">
        <h2>{{ LEARN.rules }}</h2>
        <p>{{ LEARN.rulesBody }}</p>
        <RouterLink class="button" to="/rules">{{ LEARN.readRules }}</RouterLink>
      </section>
    </template>
  </AppPage>
</template>
