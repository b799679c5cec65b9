error-engine-missing = 此版本还没有这个引擎。请在不用引擎的情况下游戏。
error-coach-wrong-game = 这个局面属于另一种游戏。请选择它自己的规则。
