from wordgame.cli.main import main

main()
