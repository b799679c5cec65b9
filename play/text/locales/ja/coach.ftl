error-engine-missing = このビルドにはまだそのエンジンがありません。エンジンなしで遊んでください。
error-coach-wrong-game = その局面は別のゲームのものです。そのゲームのルールを選んでください。
