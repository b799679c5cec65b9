// A CommandService that echoes. It prints its address, and stops when its input ends.
package main

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/rpc"
	"os"
	"strings"
)

type Question struct{ Command string }

// Answer has a field that our client does not know, and must skip.
type Answer struct {
	Lengths []int
	Result  string
}

type CommandService struct{}

func (CommandService) ExecuteCommand(question *Question, answer *Answer) error {
	switch question.Command {
	case "":
	case "fail":
		return errors.New("as you wish")
	case "flood":
		answer.Result = strings.Repeat("x", 1<<17)
	default:
		answer.Lengths = []int{len(question.Command)}
		answer.Result = "[🐧] " + question.Command + "\n[🐧] done\n"
	}
	return nil
}

func main() {
	if err := rpc.Register(CommandService{}); err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(listener.Addr())
	go rpc.Accept(listener)
	io.Copy(io.Discard, os.Stdin)
}
