<script setup lang="ts">
import { useAmongLookHolders } from '@/composables/looks'
import type { Person } from '@/domain/people'
import LookButton from './LookButton.vue'

/** A person's token away from any game, which opens the picker. */
const { person } = defineProps<{ person: Person }>()

const table = useAmongLookHolders(() => person)
</script>

<template>
  <LookButton :table :at="0" />
</template>
