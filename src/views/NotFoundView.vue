<script setup lang="ts">
import AppPage from '@/components/base/AppPage.vue'
import { APP } from '@/text/app'
</script>

<template>
  <AppPage :title="APP.notFound.title">
    <div class="card paper stack">
      <p>{{ APP.notFound.body }}</p>
      <RouterLink class="button primary" to="/">{{ APP.goHome }}</RouterLink>
    </div>
  </AppPage>
</template>
