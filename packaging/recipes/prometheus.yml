scrape_configs:
  - job_name: parlour
    static_configs:
      - targets: ['127.0.0.1:8080']
    basic_auth:
      username: prometheus
      password_file: /etc/prometheus/parlour-passphrase
