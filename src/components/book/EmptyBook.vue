<script setup lang="ts">
import { BOOK } from '@/text/book'
import { HOME } from '@/text/home'
import EmptyTable from '../history/EmptyTable.vue'
</script>

<template>
  <EmptyTable class="empty-book" :title="BOOK.empty" :hint="BOOK.whatCounts">
    <RouterLink class="button primary" to="/new/table">{{ HOME.keepScore }}</RouterLink>
    <RouterLink class="button" to="/results/new">{{ BOOK.addResult }}</RouterLink>
    <RouterLink class="button" to="/import">{{ BOOK.import }}</RouterLink>
  </EmptyTable>
</template>

<style scoped>
.empty-book {
  grid-column: 1 / -1;
}

.empty-book .button {
  min-width: min(12rem, 100%);
}
</style>
