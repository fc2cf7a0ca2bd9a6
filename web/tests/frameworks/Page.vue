<script setup lang="ts">
import { ref } from "vue";

const [cols, moves] = [ref(3), ref(0)];
</script>

<template>
  <hedgerow-maze
    :rows="1"
    :cols="cols"
    flat
    :colours="{ wall: 'teal' }"
    @finish="moves = $event.detail.moves"
  >
    <a href="#vue">Vue</a>
  </hedgerow-maze>
  <button @click="cols++">Wider</button>
  <output>{{ moves }}</output>
  <!-- @vue-expect-error There is no such mode. -->
  <hedgerow-maze v-if="!cols" mode="fly" />
</template>
