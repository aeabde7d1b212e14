from codebreaker.cli.app import main

main()
