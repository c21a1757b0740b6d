<script setup lang="ts">
import { useWayBack } from '../way-back'

/** A link to the screen that this one was reached from, which is found as it was left. */
const { to } = defineProps<{ to: string }>()
const goBack = useWayBack()
</script>

<template>
  <a :href="$router.resolve(to).href" @click.exact.prevent="goBack(to)"><slot /></a>
</template>
