<!-- Three dots that say that something is under way. -->
<script lang="ts"></script>

<span aria-hidden="true"><i></i><i></i><i></i></span>

<style>
  span {
    display: inline-flex;
    gap: 0.25em;
    vertical-align: middle;
  }

  i {
    width: 0.35em;
    height: 0.35em;
    border-radius: 50%;
    background: currentColor;
    animation: breathe 1.5s ease-in-out infinite;
  }

  i:nth-child(2) {
    animation-delay: 0.2s;
  }

  i:nth-child(3) {
    animation-delay: 0.4s;
  }

  @keyframes breathe {
    50% {
      opacity: 0.2;
    }
  }
</style>
