<script setup lang="ts">
import '@/styles/print.css'
import { APP } from '@/text/app'
import AppIcon from './AppIcon.vue'
import BackLink from './BackLink.vue'

/** Every screen but a game: a title with a way back, a column of content, and actions pinned below. */
const { back = '/' } = defineProps<{
  title: string
  back?: string
  wide?: boolean
  /** Choices stand beside a preview where there is room, and on paper only the content is left. */
  preview?: boolean
}>()
</script>

<template>
  <main class="page" :class="{ wide, preview }" data-notices="within">
    <header class="page-head">
      <BackLink class="button quiet icon" :to="back" :aria-label="back === '/' ? APP.home : APP.back">
        <AppIcon name="back" />
      </BackLink>
      <h1 class="grow" tabindex="-1">{{ title }}</h1>
      <slot name="tools" />
    </header>
    <div class="page-body stack"><slot /></div>
    <div v-if="$slots.actions" class="page-actions" data-notices="above"><slot name="actions" /></div>
  </main>
</template>

<style scoped>
.page {
  display: flex;
  flex-direction: column;
  max-width: 40rem;
  min-height: 100dvh;
  margin: auto;
  padding: env(safe-area-inset-top) max(var(--space-3), env(safe-area-inset-right)) 0
    max(var(--space-3), env(safe-area-inset-left));
}

.page.wide {
  max-width: 64rem;
}

.page-head {
  display: flex;
  flex-wrap: wrap;
  justify-content: end;
  gap: var(--space-1);
  align-items: center;
  padding-block: var(--space-2);
}

/* With large text, tools go under the title rather than squeeze it. */
.page-head h1 {
  flex: 1000 1 min-content;
}

.page-body {
  --gap: var(--space-3);
  flex: 1;
  padding-bottom: var(--page-end, max(var(--space-5), env(safe-area-inset-bottom)));
}

.page-actions {
  position: sticky;
  bottom: 0;
  display: flex;
  gap: var(--space-3);
  align-items: center;
  margin-inline: calc(-1 * var(--space-3));
  padding: var(--space-3) var(--space-3) max(var(--space-4), env(safe-area-inset-bottom));
  border-radius: var(--radius-large) var(--radius-large) 0 0;
  background: var(--felt-deep);
}

:global(html) {
  scroll-padding-bottom: 100px;
}

@media screen and (width >= 52rem) {
  .preview .page-body {
    --gap: var(--space-5);
    grid-template-columns: var(--choices, 22rem) minmax(0, 1fr);
    align-items: start;
  }

  .preview .page-actions {
    width: 22rem;
    margin: 0;
  }
}

/* A phone on its side has little height to give. */
@media screen and (width >= 35rem) and (height <= 34rem) {
  .page-head {
    padding-block: var(--space-1);
  }

  .page-actions {
    padding-block: var(--space-1) max(var(--space-2), env(safe-area-inset-bottom));
  }

  .preview .page-body {
    grid-template-columns: min(var(--choices, 22rem), 38%) minmax(0, 1fr);
    align-items: start;
  }
}

@media print {
  .page,
  .page.wide,
  .preview .page-body {
    display: block;
    max-width: none;
    min-height: 0;
    padding: 0;
  }

  .preview .page-head,
  .page-actions {
    display: none;
  }
}
</style>
