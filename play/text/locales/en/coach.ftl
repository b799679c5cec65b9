error-engine-missing = This build has no engine for that yet. Play without it.
error-coach-wrong-game = That position belongs to another game. Choose the rules of its own.
