<script lang="ts">
  const name = 'Parlour';
</script>

<main><h1>{name}</h1></main>
