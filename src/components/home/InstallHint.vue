<script setup lang="ts">
import { INSTALL } from '@/text/home'
import AppIcon from '../base/AppIcon.vue'

defineProps<{ state: 'installed' | 'ready' | 'ios' | 'insecure' | 'manual' }>()
defineEmits<{ install: [] }>()
</script>

<template>
  <button v-if="state === 'ready'" class="button" @click="$emit('install')">
    <AppIcon name="download" /> {{ INSTALL.button }}
  </button>
  <p v-else-if="state !== 'installed'" class="soft">{{ INSTALL[state] }}</p>
</template>
